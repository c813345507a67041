has: [ssm.aws.m.upbound.io, 'namespace: team-a']
lacks: [deletionPolicy]
