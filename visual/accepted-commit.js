import { execFileSync } from 'node:child_process';

function git(folder, ...args) {
  return execFileSync('git', args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** The commit that last changed the baselines in `folder`. Throws where history cannot tell. */
export function acceptedCommit(folder) {
  try {
    git(folder, 'rev-parse', 'HEAD');
  } catch (cause) {
    throw new Error('Re-rendering the baselines needs the git history, and this is not a git checkout.', { cause });
  }
  if (git(folder, 'status', '--porcelain', '--', '.')) {
    throw new Error('The baselines are not committed, so they cannot be re-rendered. Commit them or accept again.');
  }
  const [commit, ...parents] = git(folder, 'log', '-1', '--format=%H %P', '--', '.').split(' ');
  // The oldest commit of a shallow clone seems to add every file, and the code would be compared with itself.
  if (parents.length === 0 && git(folder, 'rev-parse', '--is-shallow-repository') === 'true') {
    throw new Error('This shallow clone lacks the commit that accepted the baselines. Run `git fetch --unshallow`.');
  }
  return commit;
}

export function checkOut(repository, commit, folder) {
  git(repository, 'clone', '--quiet', '--shared', '--no-checkout', '.', folder);
  git(folder, 'checkout', '--quiet', commit);
}
