imports: {network: vpc-1}
