reason: WaiverInPlace
