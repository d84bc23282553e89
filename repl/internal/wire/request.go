package wire

import (
	"encoding/json"
	"errors"
	"fmt"
)

// ReadRequest reads one message from a screen. With an error it still gives the
// ID, if the message had a usable one, so that the error can be its reply.
func ReadRequest(message []byte) (Request, error) {
	if len(message) > MaxMessage {
		return Request{}, fmt.Errorf("That message is too long: the limit is %d MB.", MaxMessage>>20)
	}
	var r Request
	err := json.Unmarshal(message, &r)
	if len(r.ID) > MaxID {
		return Request{}, fmt.Errorf("That request's id is too long: the limit is %d bytes.", MaxID)
	}
	if err != nil {
		return Request{ID: r.ID}, errors.New(`That is no request. Send one JSON object, such as {"type":"line","id":"1","line":"help"}.`)
	}
	if err := r.Check(); err != nil {
		return Request{ID: r.ID}, err
	}
	return r, nil
}

// HasReply reports whether the room answers a request of this type.
func (r Request) HasReply() bool {
	return r.Type == Line || r.Type == Complete || r.Type == Build || r.Type == Look
}

// Check says what is wrong with a request, if anything.
func (r Request) Check() error {
	switch {
	case !r.HasReply() && r.Type != Cancel && r.Type != Sync:
		return fmt.Errorf("A request's type is %q, %q, %q, %q, %q or %q.", Line, Complete, Build, Look, Cancel, Sync)
	case r.HasReply() && r.ID == "":
		return errors.New("That request has no id. Give each a new one.")
	case len(r.Line) > MaxLine:
		return fmt.Errorf(`That line is too long: the limit is %d kB. Put a long rule in a file, and "send" the file.`, MaxLine>>10)
	}
	return nil
}
