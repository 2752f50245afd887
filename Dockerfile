# This image has never been built or run: the project is developed without a Docker engine. See docs/deployment.md.

FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --include=dev --ignore-scripts --engine-strict=false && npm run build

FROM node:24-bookworm-slim
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --omit=dev --workspaces=false --ignore-scripts --engine-strict=false \
  && npm cache clean --force \
  && ln -s /app/bin/medcabinet.js /usr/local/bin/medcabinet \
  && install -d -o node -g node /data
COPY bin bin
COPY scripts/check-node.cjs scripts/
COPY apps/server/migrations apps/server/migrations
COPY --from=build /app/apps/server/dist apps/server/dist
COPY --from=build /app/apps/cabinet/dist apps/cabinet/dist
COPY --from=build /app/apps/desk/dist apps/desk/dist

ENV NODE_ENV=production MODE=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["medcabinet"]
CMD ["start"]
