package stored

// Crossplane's annotations and labels.
const (
	AnnotationExternalName    = "crossplane.io/external-name"
	AnnotationCreatePending   = "crossplane.io/external-create-pending"
	AnnotationCreateSucceeded = "crossplane.io/external-create-succeeded"
	AnnotationCreateFailed    = "crossplane.io/external-create-failed"
	AnnotationKey             = "crossplane.io/composition-resource-name"
	AnnotationPaused          = "crossplane.io/paused"

	LabelComposite      = "crossplane.io/composite"
	LabelClaimName      = "crossplane.io/claim-name"
	LabelClaimNamespace = "crossplane.io/claim-namespace"
)

// AnnotationPrefix starts each annotation that users write for the function.
const AnnotationPrefix = "aws-importer.fn.wellhub.cloud/"

// The annotations of a desired resource.
const (
	AnnotationSkip      = AnnotationPrefix + "skip"
	AnnotationAdopt     = AnnotationPrefix + "adopt"
	AnnotationFormerKey = AnnotationPrefix + "former-key"
)

// The annotations of an MR that only the function writes.
const (
	// AnnotationNamed marks an MR whose name the function gave.
	AnnotationNamed = AnnotationPrefix + "named"
	// AnnotationHeld has a Hold.
	AnnotationHeld = AnnotationPrefix + "held"
	// AnnotationKept lists the fields that got their live values in place of a selector's.
	AnnotationKept = AnnotationPrefix + "kept"
)

// The annotations of an XR. See docs/settings.md for what needs allowOverrides.
const (
	AnnotationAccept   = AnnotationPrefix + "accept"
	AnnotationIgnore   = AnnotationPrefix + "ignore"
	AnnotationImport   = AnnotationPrefix + "import"
	AnnotationCreate   = AnnotationPrefix + "create"
	AnnotationFormerly = AnnotationPrefix + "formerly"
)
