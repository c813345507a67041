imports: {network: vpc-2}
