package provider

import (
	"github.com/crossplane/upjet/v2/pkg/config"

	"function-aws-importer/hack/test/conformance/terraform"
)

// A Kind is a Terraform type, and what provider-upjet-aws would configure for it.
type Kind struct {
	Type *terraform.Type
	Naming

	// OnRead, if set, is told each state that the Terraform provider has read on AWS.
	OnRead func(terraform.Object)
}

// Naming says how a kind's external name becomes Terraform's id. With none of its fields, it is that id.
type Naming struct {
	// NameArgument takes the external name, which then defaults to metadata.name.
	NameArgument string `json:"nameArgument"`
	// IDTemplate is upjet's template for the id.
	IDTemplate string `json:"idTemplate"`
	// ReadBy is an attribute that a first read needs the id in, besides "id".
	ReadBy string `json:"readBy"`
}

func (n Naming) externalName() config.ExternalName {
	naming := config.IdentifierFromProvider
	switch {
	case n.NameArgument != "" && n.IDTemplate != "":
		naming = config.TemplatedStringAsIdentifier(fieldName, n.IDTemplate)
	case n.NameArgument != "":
		naming = config.ParameterAsIdentifier(fieldName)
	case n.IDTemplate != "":
		naming = config.TemplatedStringAsIdentifier("", n.IDTemplate)
		naming.DisableNameInitializer = true
	}
	return naming
}
