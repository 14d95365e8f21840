"""What the computers of the trick games share: rules of thumb, a deal sampler and a search."""
