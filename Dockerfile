# Untested: no Docker engine was at hand. See docs/hosting.md.
FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir --constraint /source/requirements.lock "/source[postgres]" \
    && useradd parlour && install --directory --owner parlour /parlour/data
USER parlour
WORKDIR /parlour
VOLUME /parlour/data
CMD ["parlour", "run"]
