{recoverable: false, reason: RebuildWouldFail}
