abort:
  arguments:
    - '[app]'
  flags:
    - --reason <text>
    - --dry-run
backup:
  arguments:
    - '[file]'
build:
  arguments:
    - '[apps...]'
changed:
  flags:
    - --json
copy:
  arguments:
    - <app version...>
  requiredFlags:
    - --from <url>
deploy:
  arguments:
    - '[apps...]'
  flags:
    - --reason <text>
    - --dry-run
dev:
  arguments:
    - <app>
  flags:
    - --site <url>
    - --flag <feature...>
doctor: {}
e2e:
  arguments:
    - '[specs...]'
  flags:
    - --candidate <app@version>
    - --reset
    - --open
  requiredFlags:
    - --url <url>
errors:
  arguments:
    - <app>
    - '[version]'
  flags:
    - --json
flag: {}
flag delete:
  arguments:
    - <flag>
flag list: {}
flag off:
  arguments:
    - <flag>
flag on:
  arguments:
    - <flag>
flag set:
  arguments:
    - <flag>
  flags:
    - --tenant <name or id...>
    - --percent <n>
host: {}
host add:
  arguments:
    - <email>
  flags:
    - --first-name <name>
    - --last-name <name>
host list: {}
host remove:
  arguments:
    - <email>
host reset-two-step:
  arguments:
    - <email>
new:
  arguments:
    - <name>
  flags:
    - --standalone <folder>
    - --no-install
places: {}
places import:
  arguments:
    - <file>
preview:
  arguments:
    - <app>
    - '[version...]'
  flags:
    - --path <path>
    - --minutes <n>
promises:
  flags:
    - --update
    - --release
promote:
  arguments:
    - '[app]'
  flags:
    - --reason <text>
    - --dry-run
prune:
  flags:
    - --days <n>
    - --dry-run
publish:
  arguments:
    - <app>
release:
  arguments:
    - <app version...>
  flags:
    - --reason <text>
    - --dry-run
    - --percent <n>
    - --tenant <id>
    - --replace
restore:
  arguments:
    - <file>
  flags:
    - --keep-files
    - --dry-run
retire:
  arguments:
    - <app>
  flags:
    - --reason <text>
    - --dry-run
rollback:
  arguments:
    - '[app]'
  flags:
    - --reason <text>
    - --dry-run
    - --to <release>
serve:
  flags:
    - --check
    - --deploy
service: {}
service add:
  arguments:
    - <app>
    - <url>
  flags:
    - --public
service list: {}
service remove:
  arguments:
    - <app>
start: {}
status:
  flags:
    - --json
token: {}
token create:
  arguments:
    - <name>
    - <apps...>
  flags:
    - --server-code
token list: {}
token revoke:
  arguments:
    - <name>
update:
  flags:
    - --no-install
