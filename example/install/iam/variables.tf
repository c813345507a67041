variable "cluster_name" {
  description = "For EKS Pod Identity: the cluster's name."
  type        = string
  default     = null

  validation {
    condition     = (var.cluster_name == null) != (var.oidc_provider_arn == null)
    error_message = "Set cluster_name for EKS Pod Identity, or oidc_provider_arn for IRSA, but not both."
  }
}

variable "oidc_provider_arn" {
  description = "For IRSA: the ARN of the cluster's OIDC provider in IAM."
  type        = string
  default     = null

  validation {
    condition     = var.oidc_provider_arn == null || can(regex("^arn:aws[a-z-]*:iam::[0-9]{12}:oidc-provider/.", var.oidc_provider_arn))
    error_message = "Give the provider's ARN, which has \":oidc-provider/\" in it, and not the issuer's URL."
  }
}

variable "name" {
  description = "The role's name. Give each cluster of one account its own."
  type        = string
  default     = "function-aws-importer"
}

variable "crossplane_namespace" {
  description = "The namespace in which Crossplane runs its functions."
  type        = string
  default     = "crossplane-system"
}

variable "assumable_role_arns" {
  description = "The roles that accounts or lookupRole name, such as arn:aws:iam::*:role/importer."
  type        = list(string)
  default     = []
}
