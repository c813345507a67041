refused:
- '"app"'
- kubectl patch role.iam.aws.upbound.io app
