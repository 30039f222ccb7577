# Three replicas behind nginx:  docker compose -f deploy/compose.yaml up --build
name: backtrack

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

services:
  backtrack:
    <<: *confined
    build: ..
    stop_grace_period: 10s # --grace-ms, and 2 s for the last replies.
    deploy:
      replicas: 3
      resources:
        limits:
          memory: 2g # The budgets follow it. Below 1280m, so does the largest batch.

  nginx:
    <<: *confined
    image: nginx:1.28-alpine
    user: nginx
    entrypoint: [nginx, -p, /tmp, -e, stderr, -c, /etc/backtrack/nginx.conf]
    volumes:
      - ./nginx:/etc/backtrack:ro
      - /tmp # Large bodies wait here, so that they can be sent to a second replica.
    ports:
      - ${PUBLISH:-127.0.0.1:8080}:8080
    depends_on: [backtrack]
