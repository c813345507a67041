imports: {vpc: vpc-2}
