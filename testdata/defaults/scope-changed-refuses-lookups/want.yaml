refused:
- 'formerScope: "prod"'
