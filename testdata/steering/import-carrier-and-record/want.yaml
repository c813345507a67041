imports: {vpc: vpc-1, role: app}
