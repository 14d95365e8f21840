"""Each release's commands, event tags and Python names may be added to, and nothing else."""

import importlib
from itertools import groupby

import pytest

from bot.client import create_bot
from bot.settings import Settings
from games.registry import game_of
from tests.released import RELEASES
from tests.released.offered import event_tags, instance_attributes, parameters

POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


def command_faults(old, new):
    """What a person could type for the command or option `old`, and no longer can."""
    if new is None:
        return [f"{old['name']} is gone"]
    options = {each["name"]: each for each in new.get("options", ())}
    faults = [
        fault
        for each in old.get("options", ())
        for fault in command_faults(each, options.pop(each["name"], None))
    ]
    faults += [f"{name} is new and required" for name, each in options.items() if each.get("required")]
    offered, accepted = ({each["value"] for each in version.get("choices", ())} for version in (old, new))
    kept = {
        "type": new["type"] == old["type"],
        "required": old.get("required") or not new.get("required"),
        "choices": not accepted or (offered and offered <= accepted),
        "autocomplete": new.get("autocomplete") or not old.get("autocomplete"),
        "permissions": new.get("default_member_permissions") == old.get("default_member_permissions"),
        "contexts": not new.get("contexts") or set(old.get("contexts") or (0, 1)) <= set(new["contexts"]),
        **{
            key: key not in new or (key in old and new[key] <= old[key])
            for key in ("min_value", "min_length")
        },
        **{
            key: key not in new or (key in old and new[key] >= old[key])
            for key in ("max_value", "max_length")
        },
    }
    return faults + [f"{old['name']} has changed its {key}" for key, same in kept.items() if not same]


def call_faults(old, new):
    """Why a call that fitted the parameters `old` might not fit `new`, or might mean something else."""
    faults, added = [], {name: (index, *rest) for index, (name, *rest) in enumerate(new)}
    for index, (name, kind, *default) in enumerate(old):
        if kind.startswith("VAR_"):
            faults += [] if kind in [each[1] for each in new] else [f"takes no *{name}"]
        elif name not in added:
            faults.append(f"has lost {name}")
        else:
            new_index, new_kind, *new_default = added.pop(name)
            if new_kind not in (kind, "POSITIONAL_OR_KEYWORD") or (kind in POSITIONAL and new_index != index):
                faults.append(f"has moved {name}")
            if default and not (new_default and default in (["..."], new_default)):
                faults.append(f"has changed the default of {name}")
    required = [
        name for name, (_, kind, *default) in added.items() if not (default or kind.startswith("VAR_"))
    ]
    return faults + [f"now needs {name}" for name in required]


def name_faults(module, name, facts):
    outer, _, member = name.partition(".")
    value = getattr(module, outer, module)
    if value is module:
        return [] if member else ["is gone"]
    if member:
        if not hasattr(value, member):
            return [] if not facts and member in instance_attributes(value) else ["is gone"]
        value = getattr(value, member)
    if "value" in facts and value.value != facts["value"]:
        return ["has another value"]
    return call_faults(facts["parameters"], parameters(value)) if "parameters" in facts else []


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_the_commands_have_only_been_added_to(release, tmp_path):
    tree = create_bot(Settings.model_construct(database_url=f"sqlite:///{tmp_path / 'parlour.db'}")).tree
    today = {command.name: command.to_dict(tree) for command in tree.get_commands()}
    released = release.frozen("commands.json")
    faults = {name: command_faults(old, today.get(name)) for name, old in released.items()}
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_events_keep_their_tags(release):
    for game_id, tags in release.frozen("tags.json").items():
        today = event_tags(game_of(game_id))
        assert {name: today.get(name) for name in tags} == tags, game_id


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_offered_names_are_in_their_old_place_and_take_their_old_arguments(release):
    found = []
    for module_name, entries in groupby(release.frozen("names.json.gz").items(), module_of):
        try:
            module = importlib.import_module(module_name)
        except ModuleNotFoundError:
            found.append(f"{module_name} is gone")
            continue
        for name, facts in entries:
            found += [f"{name} {fault}" for fault in name_faults(module, name.partition(":")[2], facts)]
    assert not found, "\n".join(found)


def module_of(entry):
    return entry[0].partition(":")[0]


@pytest.mark.parametrize(
    ("today", "faults"),
    [
        (lambda a, b=1, d=0, *, c=2, **more: None, []),
        (lambda a, *, c=2: None, ["has lost b"]),
        (lambda a, d=0, b=1, *, c=2: None, ["has moved b"]),
        (lambda a, b=1, *, c=3: None, ["has changed the default of c"]),
        (lambda a, b=1, *, c=2, d: None, ["now needs d"]),
    ],
)
def test_only_an_optional_parameter_at_the_end_is_harmless(today, faults):
    assert call_faults(parameters(lambda a, b=1, *, c=2: None), parameters(today)) == faults
