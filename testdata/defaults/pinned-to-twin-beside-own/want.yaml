refused:
- has the scope "prod"
