# docs/hosting.md says how to run this image.
FROM node:22-slim
WORKDIR /fernwild
RUN mkdir /data && chown node:node /fernwild /data
USER node
COPY --chown=node:node . .
RUN npm run build
VOLUME /data
EXPOSE 7070/tcp 7070/udp
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:7070/healthz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
# Node is started directly, so that `docker stop` reaches it and the world is saved.
ENTRYPOINT ["node", "scripts/fernwild.js", "serve", "--no-backups"]
