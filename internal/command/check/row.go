package check

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/chat"
)

const (
	mostRowMebibytes = 64
	longestValue     = 64 << 10 // bytes, in anything but the text
)

// readRow returns the next line. Of one that is too long it returns only the beginning, which is no JSON object.
func readRow(in *bufio.Reader) ([]byte, error) {
	var parts [][]byte // joined at the end, since a row that grows leaves several times its size behind
	size := 0
	for {
		part, goesOn, err := in.ReadLine()
		if size += len(part); size <= mostRowMebibytes<<20 {
			parts = append(parts, bytes.Clone(part))
		}
		if errors.Is(err, io.EOF) && size > 0 {
			err = nil
		}
		if err != nil || !goesOn {
			return bytes.Join(parts, nil), err
		}
	}
}

// A rowKey is a key that a row may have. Every other key is the empty one, so that a million of them take no room.
type rowKey string

func (k *rowKey) UnmarshalText(key []byte) error {
	isOption := func(o chat.Option) bool { return o.Spec().Name == string(key) }
	if string(key) == "id" || string(key) == "text" || slices.ContainsFunc(rowOptions, isOption) {
		*k = rowKey(key)
	}
	return nil
}

var rowOptions = taskOptions.Declare(formatOption, namesOption)

// A rowValue is one value of a row, as JSON. It is part of the row's bytes, since a copy of a long text would double the memory.
type rowValue []byte

func (v *rowValue) UnmarshalJSON(value []byte) error {
	*v = value
	return nil
}

func (v rowValue) isString() bool { return bytes.HasPrefix(v, []byte(`"`)) }

// typed returns the value as a person would type it: 3 for 3.0, and a,b,c for a list of names.
func (v rowValue) typed() string {
	v = v[:min(len(v), longestValue)]
	var text string
	var number float64
	var names []string
	switch {
	case json.Unmarshal(v, &text) == nil:
		return text
	case json.Unmarshal(v, &number) == nil:
		return strconv.FormatFloat(number, 'f', -1, 64)
	case json.Unmarshal(v, &names) == nil:
		return strings.Join(names, ",")
	default:
		return string(v) // a position such as [[3, 2], [1], []]
	}
}
