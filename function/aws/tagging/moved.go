package tagging

import "function-aws-importer/function/aws"

// These types are defined in the package aws.
type (
	Identity = aws.Identity
	Keys     = aws.Keys
	Role     = aws.Role
	Error    = aws.Error
)

// These constants are defined in the package aws.
const (
	Transient = aws.Transient
	BadQuery  = aws.BadQuery
	TooLong   = aws.TooLong
)

// These functions are defined in the package aws.
var (
	IsRegion   = aws.IsRegion
	ParseKeys  = aws.ParseKeys
	NewClients = aws.NewClients
)
