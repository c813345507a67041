vpc: vpc-0aaa
