package problem

import "function-aws-importer/function/state/stored"

// Ways out that several problems share. A Composition is shared, so those that touch only one XR come first.
const (
	fixImport = "annotate the XR with " + stored.AnnotationImport + `: "<key>=<external name>"`
	// fixKeepImport is for a risk: the annotation must still be there on the day of the rebuild.
	fixKeepImport = "keep " + stored.AnnotationImport + `: "<key>=<external name>" in the XR's manifest` + needsOverrides
	fixCreate     = "annotate the XR with " + stored.AnnotationCreate + `: "<key>"`
	fixFormerly   = "annotate the XR with " + stored.AnnotationFormerly
	fixIgnore     = "the XR's annotation " + stored.AnnotationIgnore

	fixCarrier          = "carrier: SSMParameter (needs provider-aws-ssm)"
	needsOverrides      = " (needs allowOverrides)"
	fixImportOrCreate   = "If it exists, " + fixImport + ". If it is really new, " + fixCreate + " (both need allowOverrides)"
	fixImportIfItExists = "If it exists, " + fixImport + needsOverrides
	fixUseARN           = "For this XR, " + fixKeepImport + ". For all, set onMissingTag: UseARN if its kind has a verified rule"
	fixOneOfTwo         = "If not, take one of the two out of the Composition, or let it only observe"
	fixAuditScope       = "Give the audit the same --scope as the function has"
)
