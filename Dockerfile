# Untested: no Docker engine was at hand. See docs/hosting.md.
FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir --requirement /source/requirements.txt /source \
    && useradd parlour && install --directory --owner parlour /parlour/data
USER parlour
WORKDIR /parlour
VOLUME /parlour/data
# So that a published port reaches /health.
ENV PARLOUR_METRICS_HOST=0.0.0.0
CMD ["parlour", "run"]
