// Package ui says what the page shows for a state of the application, as a tree
// of plain values. The browser makes the document match it, and tests read and
// press it without a browser.
package ui

// Node is an element. A nil *Node among the kids shows nothing, and keeps its
// siblings in their places when it comes and goes.
type Node struct {
	Tag   string
	ID    string // an element is reused only while its Tag and ID stay the same
	Attrs []Attr
	Text  string // only in a node without kids; never read as markup
	Kids  []*Node

	// On is called when a button is pressed, or with a field's new value. A
	// node that has it also has an ID.
	On func(value string)

	// Reveals has the IDs of elements to scroll to after On. If they do not
	// all fit, the last one shows.
	Reveals []string
}

// Attr is an attribute, which is absent while its value is empty. The names
// "value" and "checked" stand for a field's live state.
type Attr struct{ Name, Value string }

// Attr returns the value of an attribute.
func (n *Node) Attr(name string) string {
	for _, attr := range n.Attrs {
		if attr.Name == name {
			return attr.Value
		}
	}
	return ""
}

// Find returns the node with an ID in the tree, or nil.
func (n *Node) Find(id string) *Node {
	if n == nil || n.ID == id {
		return n
	}
	for _, kid := range n.Kids {
		if found := kid.Find(id); found != nil {
			return found
		}
	}
	return nil
}

func el(tag, class string, kids ...*Node) *Node {
	return &Node{Tag: tag, Attrs: []Attr{{"class", class}}, Kids: append([]*Node(nil), kids...)}
}

func words(tag, class, text string) *Node {
	n := el(tag, class)
	n.Text = text
	return n
}

func (n *Node) id(id string) *Node {
	n.ID = id
	return n
}

func (n *Node) set(name, value string) *Node {
	n.Attrs = append(n.Attrs, Attr{name, value})
	return n
}

func (n *Node) add(kids ...*Node) *Node {
	n.Kids = append(n.Kids, kids...)
	return n
}

// when returns the node if it is to be shown.
func (n *Node) when(shown bool) *Node {
	if !shown {
		return nil
	}
	return n
}

func flag(on bool, value string) string {
	if on {
		return value
	}
	return ""
}
