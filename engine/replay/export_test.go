package replay

// Seal returns a game link with the right checksum for any body.
func Seal(body string) string { return "#r=" + body + checksum(body) }

var (
	FileText  = fileText
	CleanName = cleanName
)
