warns: ['"ingress"', still holds "sg-1", resolve]
