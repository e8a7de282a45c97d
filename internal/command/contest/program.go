package contest

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/lists"
	"hanoi/internal/game"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/movelist"
)

const (
	kibibyte = 1 << 10
	mebibyte = 1 << 20
)

var (
	errProgramTooLarge = chat.Refuse("program.tooLarge", lang.Int(game.MaxProgram/kibibyte))
	errNoProgram       = chat.Refuse("program.missing")
	errWrongBoxes      = chat.Refuse("program.boxes")
)

func programBox(l *lang.Language) *chat.Box {
	return &chat.Box{
		Label:     l.Say("program.label"),
		Advice:    l.Say("program.seenBy"),
		Long:      true,
		FileLabel: l.Say("program.file", lang.Int(game.MaxProgram/kibibyte)),
	}
}

// submittedProgram returns the program that was given in a [programBox], byte for byte. It is empty if none was.
func submittedProgram(ctx context.Context, r *chat.Request) (game.Files, error) {
	given := r.Press.Second
	isPasted := strings.TrimSpace(given.Typed) != ""
	switch {
	case isPasted && len(given.Uploads) > 0:
		return game.Files{}, chat.Refuse("program.both")
	case isPasted && r.Frontend.FillsABox(given.Typed):
		return game.Files{}, chat.Refuse("program.cut", lang.Limit(r.Frontend.MaxTyped))
	case isPasted:
		return game.Files{Program: []byte(given.Typed)}, nil
	case len(given.Uploads) == 0:
		return game.Files{}, nil
	case given.Uploads[0].IsPicture:
		return game.Files{}, chat.Refuse("program.picture")
	default:
		return fetchProgram(ctx, r, given.Uploads[0])
	}
}

func fetchProgram(ctx context.Context, r *chat.Request, upload chat.Upload) (game.Files, error) {
	if upload.Size > game.MaxProgram {
		return game.Files{}, errProgramTooLarge
	}
	source, err := lists.Fetch(ctx, r, upload, game.MaxProgram)
	switch {
	case err != nil:
		return game.Files{}, err
	case len(source) > game.MaxProgram:
		return game.Files{}, errProgramTooLarge
	case len(withoutSpace(source)) == 0:
		return game.Files{}, errNoProgram
	case !isText(source):
		return game.Files{}, chat.Refuse("program.notText")
	default:
		return game.Files{ProgramName: upload.Name, Program: source}, nil
	}
}

// isText tells a source file, in any encoding, from a compiled program, an archive or a document.
func isText(source []byte) bool {
	const endOfFile, escape = "\x1a", "\x1b" // which old editors and coloured output leave in a text
	isBinary := func(b byte) bool { return b < ' ' && !strings.ContainsRune(endOfFile+escape, rune(b)) }
	isDocument := bytes.HasPrefix(source, []byte("%PDF-")) || bytes.HasPrefix(source, []byte(`{\rtf`))
	return !isDocument && !slices.ContainsFunc(withoutSpace(source), isBinary)
}

// copyingStart returns an upload that copies as much of its start as is kept, when it is opened.
func copyingStart(upload chat.Upload, start *[]byte) chat.Upload {
	open := upload.Open
	upload.Open = func(ctx context.Context) (io.ReadCloser, error) {
		file, err := open(ctx)
		if err != nil {
			return nil, err
		}
		if *start, err = io.ReadAll(io.LimitReader(file, game.MaxOutput)); err != nil {
			return nil, errors.Join(err, file.Close())
		}
		return readCloser{Reader: io.MultiReader(bytes.NewReader(*start), file), Closer: file}, nil
	}
	return upload
}

type readCloser struct {
	io.Reader
	io.Closer
}

// isInWrongBox reports whether what was given as output is the program, judging by its verdict and by the other box.
func isInWrongBox(verdict judge.Verdict, otherBox []byte) bool {
	isSource := verdict.Problem != nil && verdict.Problem.Problem == movelist.SourceCode
	return isSource && (len(otherBox) == 0 || isAList(otherBox))
}

func isAList(text []byte) bool {
	_, err := movelist.Read(bytes.NewReader(text), judge.Task{}.Hints())
	return err == nil
}

// fingerprint is the same for two programs that differ only in white space, or in how an editor has saved them.
func fingerprint(source []byte) string {
	sum := sha256.Sum256(withoutSpace(source))
	return hex.EncodeToString(sum[:])
}

func withoutSpace(source []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), source) // it replaces what it cannot decode
	return bytes.Join(bytes.Fields(text), nil)
}
