reason: LateCarrier
