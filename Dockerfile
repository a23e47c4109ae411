# Untested: this has never been built. docs/deploying.md says what has been tried.
FROM python:3.13-slim

RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-dejavu-core fonts-noto-cjk \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system theseus \
    && install -d -o theseus -m 700 /data

COPY requirements.txt /source/
RUN pip install --no-cache-dir -r /source/requirements.txt
COPY . /source
RUN pip install --no-cache-dir "/source[postgres]"

USER theseus
ENV THESEUS_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["theseus"]
CMD ["serve", "--host", "0.0.0.0"]
