imports: {vpc: vpc-1}
warns: ['"vcp"', '"gs"', no desired AWS resource]
