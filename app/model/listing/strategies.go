package listing

import "github.com/nqueens/nqueens/app/model/language"

// Strategy returns the program of a strategy, by the name that links give it. Each is in Python alone.
func Strategy(name string) ID { return ID{Method: Method(name), Language: language.Python} }

// Strategies returns the programs of the strategies, which [All] leaves out.
func Strategies() []ID {
	return []ID{Strategy("plain"), Strategy("forward"), Strategy("fewest"), Strategy("repair")}
}
