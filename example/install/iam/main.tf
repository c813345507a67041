# The function's role, for EKS Pod Identity or for IRSA. It only reads, and the audit's CronJob shares it.
# Use this folder as a module, or apply it as it is.

terraform {
  required_version = ">= 1.9"
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = ">= 5.29"
    }
  }
}

locals {
  uses_irsa        = var.cluster_name == null
  issuer           = local.uses_irsa ? split(":oidc-provider/", var.oidc_provider_arn)[1] : null
  service_accounts = ["function-aws-importer", "aws-importer-audit"]
}

data "aws_iam_policy_document" "irsa" {
  count = local.uses_irsa ? 1 : 0

  statement {
    actions = ["sts:AssumeRoleWithWebIdentity"]
    principals {
      type        = "Federated"
      identifiers = [var.oidc_provider_arn]
    }
    condition {
      test     = "StringEquals"
      variable = "${local.issuer}:sub"
      values   = [for name in local.service_accounts : "system:serviceaccount:${var.crossplane_namespace}:${name}"]
    }
    condition {
      test     = "StringEquals"
      variable = "${local.issuer}:aud"
      values   = ["sts.amazonaws.com"]
    }
  }
}

resource "aws_iam_role" "this" {
  name               = var.name
  assume_role_policy = local.uses_irsa ? data.aws_iam_policy_document.irsa[0].json : file("${path.module}/pod-identity-trust.json")
}

resource "aws_iam_role_policy" "lookups" {
  name   = "lookups"
  role   = aws_iam_role.this.name
  policy = file("${path.module}/policy.json")
}

resource "aws_iam_role_policy" "other_accounts" {
  count = length(var.assumable_role_arns) > 0 ? 1 : 0

  name = "other-accounts"
  role = aws_iam_role.this.name
  policy = jsonencode({
    Version = "2012-10-17"
    # Pod Identity passes its session tags on to every role that is assumed.
    Statement = [{ Effect = "Allow", Action = ["sts:AssumeRole", "sts:TagSession"], Resource = var.assumable_role_arns }]
  })
}

resource "aws_eks_pod_identity_association" "this" {
  for_each = toset(local.uses_irsa ? [] : local.service_accounts)

  cluster_name    = var.cluster_name
  namespace       = var.crossplane_namespace
  service_account = each.key
  role_arn        = aws_iam_role.this.arn
}

output "role_arn" {
  description = "For IRSA, give this to the chart as roleARN."
  value       = aws_iam_role.this.arn
}
