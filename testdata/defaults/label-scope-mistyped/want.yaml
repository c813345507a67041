refused:
- under the scope "prod"
