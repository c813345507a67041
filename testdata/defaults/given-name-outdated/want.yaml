reason: NoCarrier
