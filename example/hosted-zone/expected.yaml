zone: Z0LIVE
