# The runtime image, for those who use Docker. 'make xpkg' makes the same without it.
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
ENV GOTOOLCHAIN=auto
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY main.go ./
COPY function function
COPY hack/release/dist hack/release/dist
ARG TARGETOS
ARG TARGETARCH
ARG VERSION=dev
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /function-aws-importer .
RUN go run ./hack/release/dist -notices-of "${TARGETOS}_$TARGETARCH" > /THIRD-PARTY-NOTICES

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/ca-certificates.crt
COPY --from=build /function-aws-importer /THIRD-PARTY-NOTICES /
COPY LICENSE /
USER 65532:65532
EXPOSE 9443 8080
ENTRYPOINT ["/function-aws-importer"]
