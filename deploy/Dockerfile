# From the repository's root: docker build -f deploy/Dockerfile -t wordle-app .

FROM python:3.11-slim-bookworm AS build
COPY --from=oven/bun:1.4.4 /usr/local/bin/bun /usr/local/bin/bun
ENV PATH=/opt/wordle/venv/bin:$PATH WORDLE_BUILD_DIR=/opt/wordle/front-end
WORKDIR /source
COPY requirements.txt .
RUN python -m venv /opt/wordle/venv && pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
    && wordle-app build \
    && rm -r /opt/wordle/front-end/workspace

FROM python:3.11-slim-bookworm
RUN apt-get update \
    && apt-get install -y --no-install-recommends wordnet-base \
    && rm -r /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home wordle \
    && install -d -o wordle -m 700 /data
COPY --from=build /opt/wordle /opt/wordle
ENV PATH=/opt/wordle/venv/bin:$PATH WORDLE_BUILD_DIR=/opt/wordle/front-end WORDLE_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=8s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 3000); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["wordle-app", "serve", "--host", "0.0.0.0"]
