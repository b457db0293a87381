package store

import "slices"

// Storage is the browser's storage. If the user has blocked it, it is empty and Set always fails.
type Storage interface {
	Keys(Scope) []Key
	Get(Key) string
	// Set removes the key if the text is empty.
	Set(key Key, text string) error
}

// A Client carries values and writes between one page and the storage.
type Client struct {
	storage Storage
	// known is what the page last read or wrote, so that only news is passed on.
	known   map[Key]string
	refused map[Key]bool
}

// Open returns a page's client, and all that is stored.
func Open(storage Storage) (*Client, []Value) {
	c := &Client{storage, map[Key]string{}, map[Key]bool{}}
	var values []Value
	for _, key := range slices.Concat(storage.Keys(Device), storage.Keys(Tab)) {
		c.known[key] = storage.Get(key)
		values = append(values, Value{key, c.known[key], true})
	}
	return c, values
}

// News returns what other tabs have changed. It reads the storage as it is now, so
// events that come late, or never came while the page was frozen, do no harm.
func (c *Client) News() (values []Value) {
	keys := c.storage.Keys(Device)
	for key := range c.known {
		if key.Scope == Device && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	for _, key := range keys {
		if text := c.storage.Get(key); text != c.known[key] {
			c.known[key] = text
			values = append(values, Value{Key: key, Text: text})
		}
	}
	return values
}

// Write carries out writes, and returns the status of each key whose status has changed.
func (c *Client) Write(writes []Write) (changed []WriteStatus) {
	for _, write := range writes {
		err := c.write(write)
		if refused := err != nil; refused != c.refused[write.Key] {
			c.refused[write.Key] = refused
			changed = append(changed, WriteStatus{write.Key, refused})
		}
	}
	return changed
}

func (c *Client) write(write Write) error {
	stored := c.storage.Get(write.Key)
	text := write.Change(stored)
	if text == stored {
		return nil
	}
	err := c.storage.Set(write.Key, text)
	switch {
	case err != nil && write.Key.Scope == Tab:
		_ = c.storage.Set(write.Key, "") // A reload must not show an older draft as the latest.
	case err == nil && stored == c.known[write.Key]:
		c.known[write.Key] = text // Otherwise the text includes another tab's change, which News must still report.
	}
	return err
}
