// Two ways to build the Dockerfile and to run its image on a read-only file system.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync } from "node:fs";
import { build } from "../support/program.mjs";
import { run, scratchFolder } from "./support.mjs";

/**
 * @typedef {object} Image
 * @property {any} config as `docker inspect` gives it
 * @property {string} files a folder with its file system
 * @property {(args: string[], port: number) => string[]} start the command that runs it, as
 *   process 1, with a server on this port of loopback
 * @property {(words: string[], port: number) => string[]} inside the command that runs `words`
 *   beside that server
 */

/** @returns {Image} */
function buildWithDocker() {
  const tag = "backtrack-test";
  const files = scratchFolder();
  run(["docker", "build", "--tag", tag, "."]);
  const container = run(["docker", "create", tag]).trim();
  run(["sh", "-c", 'docker export "$0" | tar -xC "$1"; docker rm "$0"', container, files]);
  return {
    config: JSON.parse(run(["docker", "image", "inspect", tag]))[0].Config,
    files,
    start(args, port) {
      const name = `${tag}-${port}`;
      process.once("exit", () => spawnSync("docker", ["rm", "--force", name]));
      const confined = ["--read-only", "--cap-drop=ALL", `--publish=127.0.0.1:${port}:8080`];
      return ["docker", "run", "--interactive", `--name=${name}`, ...confined, tag, ...args];
    },
    inside: (words, port) => ["docker", "exec", `${tag}-${port}`, ...words],
  };
}

/** A minimal Debian from this machine's apt mirror, so that no registry is needed. */
function baseArchive() {
  const archive = `${build}/image/base.tar`;
  if (existsSync(archive)) return archive;
  const query = ["--no-release-info", "--format=$(REPO_URI)", "Release: bookworm"];
  const mirror = run(["apt-get", "indextargets", ...query]).split("\n")[0];
  const folder = scratchFolder();
  run(["debootstrap", "--variant=minbase", "bookworm", folder, mirror]);
  mkdirSync(`${build}/image`, { recursive: true });
  run(["tar", "-C", folder, "--exclude=*.deb", "-cf", `${archive}.part`, "."]);
  renameSync(`${archive}.part`, archive);
  return archive;
}

/** @returns {Image} */
function buildWithBuildah() {
  const store = scratchFolder();
  const storage = ["--storage-driver=vfs", `--root=${store}/images`, `--runroot=${store}/run`];
  const buildah = (...args) => run(["buildah", ...storage, ...args]).trim();
  const base = buildah("from", "scratch");
  buildah("add", base, baseArchive(), "/");
  buildah("commit", "--rm", base, "base");
  const offline = ["--pull-never", "--build-arg=BASE=localhost/base"];
  buildah("bud", "--isolation=chroot", "--format=docker", ...offline, "--tag=backtrack", ".");
  const { config } = JSON.parse(buildah("inspect", "--type=image", "backtrack")).Docker;
  const files = buildah("mount", buildah("from", "--pull-never", "localhost/backtrack"));

  // `buildah run` would give neither process 1 nor a read-only root, so make the namespaces here.
  // The network is the machine's, hence the address.
  mkdirSync(`${files}/proc`, { recursive: true });
  const mounts = 'mount --bind -o ro "$0" "$0" && mount -t proc proc "$0/proc" && exec "$@"';
  const chroot = run(["sh", "-c", "command -v chroot"]).trim();
  const inside = (words, port) => [
    ...["unshare", "--mount", "--pid", "--fork", "sh", "-c", mounts, files],
    ...["env", "-i", ...config.Env, "BACKTRACK_HOST=127.0.0.1", `BACKTRACK_PORT=${port}`],
    ...[chroot, `--userspec=${config.User}`, files, ...words],
  ];
  const start = (args, port) =>
    inside([...config.Entrypoint, ...(args.length ? args : config.Cmd)], port);
  return { config, files, start, inside };
}

export const buildImage = () =>
  spawnSync("docker", ["info"]).status === 0 ? buildWithDocker() : buildWithBuildah();
