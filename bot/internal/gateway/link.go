package gateway

import (
	"bufio"
	"context"
	"crypto/tls"
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/gorilla/websocket"
)

// A link is the connection under discordgo's session. discordgo does all the
// talking, and the link listens in, because of what v0.28.1 does with a few frames:
// it deadlocks on an early op 7, answers op 9 by identifying again at once, and
// hides close codes. The link ends the connection before such a frame is seen,
// and passes the reason to the supervisor.
type link struct {
	net.Conn
	in      *bufio.Reader
	cut     context.CancelCauseFunc
	ended   func() error
	watcher watcher

	upgraded bool   // the HTTP header has been read, and frames follow
	frame    []byte // its room is used again
	unread   []byte // what has been checked and not yet handed on
}

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

// linkDialer makes links that live as long as ctx. A link that fails calls cut, which ends ctx.
// If address has a host, they go there and not where discordgo asks.
func linkDialer(ctx context.Context, cut context.CancelCauseFunc, address *url.URL) *websocket.Dialer {
	const readBuffer = 16 << 10
	linked := func(dial dialFunc) dialFunc {
		return func(_ context.Context, network, address string) (net.Conn, error) {
			conn, err := dial(ctx, network, address)
			if err != nil {
				return nil, err
			}
			context.AfterFunc(ctx, func() { _ = conn.Close() })
			in := bufio.NewReaderSize(conn, readBuffer)
			return &link{Conn: conn, in: in, cut: cut, ended: ctx.Err, watcher: watcher{cut: cut}}, nil
		}
	}
	return &websocket.Dialer{
		NetDialContext:    linked(new(net.Dialer).DialContext),
		NetDialTLSContext: linked(new(tls.Dialer).DialContext),
		// discordgo ignores resume_gateway_url, and this is the only hook that sees the request before it is sent.
		Proxy: func(r *http.Request) (*url.URL, error) {
			if address != nil && address.Host != "" {
				r.Host = address.Host
				r.URL.Host = address.Host
				r.URL.Path = strings.TrimSuffix(address.Path, "/") + "/"
			}
			return nil, nil
		},
	}
}

func (l *link) Read(p []byte) (int, error) {
	if len(l.unread) == 0 {
		next := l.readFrame
		if !l.upgraded {
			next = l.readHeaderLine
		}
		if err := next(); err != nil {
			l.cut(err)
			return 0, err
		}
	}
	n := copy(p, l.unread)
	l.unread = l.unread[n:]
	return n, nil
}

func (l *link) readHeaderLine() error {
	line, err := l.in.ReadString('\n')
	if err != nil {
		return err
	}
	fields := strings.Fields(line)
	isStatusLine := strings.HasPrefix(line, "HTTP/") && len(fields) > 1
	if isStatusLine && fields[1] != "101" {
		return fmt.Errorf("the gateway answered HTTP %.3s", fields[1])
	}
	l.unread = []byte(line)
	l.upgraded = line == "\r\n"
	return nil
}

// readFrame reads one frame as RFC 6455 lays it out for a server, which does not mask.
func (l *link) readFrame() error {
	const (
		final      = 0x80
		maxPayload = 64 << 20
	)
	headerSize, payloadSize, err := l.peekSizes()
	if err != nil {
		return err
	}
	if payloadSize > maxPayload {
		return errUnexpected
	}
	size := headerSize + int(payloadSize)
	l.frame = slices.Grow(l.frame[:0], size)[:size]
	if _, err := io.ReadFull(l.in, l.frame); err != nil {
		return err
	}
	kind := l.frame[0]
	payload := l.frame[headerSize:]
	if kind == final|websocket.CloseMessage && len(payload) >= 2 {
		return CloseCode(binary.BigEndian.Uint16(payload))
	}
	if kind == final|websocket.TextMessage {
		if err := l.watcher.inspect(payload); err != nil {
			return err
		}
	}
	l.unread = l.frame
	return nil
}

// peekSizes reads the next frame's length, which is seven bits or, after one of two marks, two or eight more bytes.
func (l *link) peekSizes() (header int, payload uint64, err error) {
	const (
		shortHeader      = 2
		twoBytesFollow   = 126
		eightBytesFollow = 127
	)
	start, err := l.in.Peek(shortHeader)
	if err != nil {
		return 0, 0, err
	}
	switch length := start[1] & 0x7f; length {
	case twoBytesFollow:
		header = shortHeader + 2
	case eightBytesFollow:
		header = shortHeader + 8
	default:
		return shortHeader, uint64(length), nil
	}
	whole, err := l.in.Peek(header)
	if err != nil {
		return 0, 0, err
	}
	for _, b := range whole[shortHeader:] {
		payload = payload<<8 | uint64(b)
	}
	return header, payload, nil
}

// Write refuses once the link is cut. discordgo answers a failed read with close code 1000, which would forbid a resume.
func (l *link) Write(p []byte) (int, error) {
	if err := l.ended(); err != nil {
		return 0, err
	}
	return l.Conn.Write(p)
}

func (l *link) Close() error {
	l.cut(net.ErrClosed)
	return l.Conn.Close()
}
