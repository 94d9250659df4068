FROM node:20-bookworm-slim AS node

FROM maven:3.9-eclipse-temurin-25 AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source
COPY . .
RUN ./loadstone --version

# The private PostgreSQL needs glibc, and a user other than root.
FROM eclipse-temurin:25-jre-noble
RUN apt-get update \
    && apt-get install --yes --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --home-dir /var/lib/loadstone loadstone \
    && install -d -o loadstone -g loadstone -m 0700 /var/lib/loadstone \
    && ln -s /opt/loadstone/loadstone /usr/local/bin/loadstone
COPY --from=build /source/target/app /opt/loadstone
USER loadstone
ENV LOADSTONE_HOME=/var/lib/loadstone
VOLUME /var/lib/loadstone
EXPOSE 8080
HEALTHCHECK --start-period=2m CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/actuator/health"]
ENTRYPOINT ["loadstone"]
CMD ["serve", "--host", "0.0.0.0"]
