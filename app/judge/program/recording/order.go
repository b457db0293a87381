package recording

// An Order is a program to judge, on its way from the page to a worker.
type Order struct {
	Source  string
	Choices Choices
}
