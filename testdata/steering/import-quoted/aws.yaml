resources:
- arn: arn:aws:elasticfilesystem:eu-west-1:111122223333:file-system/fs-1
  tags: {}
