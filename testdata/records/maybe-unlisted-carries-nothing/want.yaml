lacks: [crossplane-child]
reason: NoCarrier
