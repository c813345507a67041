reason: NoCarrier
lacks: [crossplane-child]
