version: 2
updates:
  - package-ecosystem: npm
    directories: [/, /cypress]
    schedule: { interval: weekly }
    groups:
      compatible: { update-types: [minor, patch] }
  - package-ecosystem: docker
    directory: /
    schedule: { interval: weekly }
  - package-ecosystem: github-actions
    directory: /
    schedule: { interval: weekly }
