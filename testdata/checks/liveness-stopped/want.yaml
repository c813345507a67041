imports: {instance: i-1}
