partner: vpc-0aaa
prod: vpc-0bbb
