package language

// These are the lines that point to each language. A program's output must fit none of them,
// even if it is an error that quotes code. The type signs explains the patterns.

var signsOfPython = signsOf([]string{
	"def NAME(", "class NAME: END", "class NAME(ANY): END", "from ANY import NAME", "from NAME import *", "for ANY in range(", "elif ANY:",
	"ANY int(input(", "if __name__", "print(", "import sys", "import itertools",
})

var signsOfJavaScript = signsOf([]string{
	"function NAME(", "function* NAME(", "const NAME =", "const NAME:", "const [", "const {", "let NAME", "let [", "var NAME =", "export ANY(",
	"for (let", "for (const NAME of", "for (const NAME in", "for (const [", "for (var",
	"ANY console.log(", "ANY function(", "ANY) =>", "ANY NAME === NAME",
})

var signsOfGo = signsOf([]string{"package main END", "func ANY(", "NAME :=", "ANY := make(", "for ANY :=", "ANY fmt.Print", "ANY fmt.Println", "ANY fmt.Printf"})

// withTypes count for Java and for C alike, so a line that only one of them has decides between the two.
var withTypes = []string{
	"TYPE NAME(", "TYPE NAME =", "TYPE NAME;", "TYPE NAME, ANY; END", "TYPE NAME[", "static TYPE NAME", "for (TYPE NAME",
}

var signsOfJava = signsOf(withTypes, []string{
	"import java", "package ANY; END", "public NAME ANY(", "private NAME ANY(", "public class", "ANY System.out.", "ANY new ArrayList",
	"boolean NAME", "ANY static boolean", "ANY TYPE[] NAME", "ANY TYPE[][] NAME", "ANY boolean[]", "ANY String[]", "ANY List<String>",
})

var signsOfC = signsOf(withTypes, []string{
	"#include <", `#include ""`, "TYPE *", "TYPE TYPE NAME", "const TYPE NAME", "typedef NAME NAME", "struct NAME {",
	"main() {", "printf(", "scanf(", "ANY malloc(ANY); END", "ANY calloc(ANY); END",
})

// signsOfCPP are for a text with few lines that count for C. Most C++ is found by signsBeyondC.
var signsOfCPP = signsOf([]string{"using namespace", "ANY public:", "vector<", "std::vector<ANY; END", "cout <<", "std::cout <<"})

// signsBeyondC fit no line of C, so a single one makes a program that looks like C into C++.
var signsBeyondC = signsOf([]string{
	"#include <NAME>", "#include <bits/", "#include <iostream", "#include <iomanip", "#include <fstream",
	"using NAME", "namespace NAME", "template <", "class NAME", "ANY public:", "private:", "ANY NAME::NAME",
	"ANY cout <<", "ANY cin >>", "ANY vector<NAME>", "ANY vector<vector", "ANY static_cast<", "ANY nullptr",
	"ANY new NAME", "ANY delete NAME", "ANY delete[]", "ANY auto NAME =", "ANY for (NAME NAME:", "ANY.push_back(",
	// These are a reference, and a parameter's default value.
	"ANY TYPE &", "ANY TYPE *&", "ANY TYPE **&", "ANY TYPE (&", "ANY auto &", "TYPE NAME(NAME & NAME", "ANY, TYPE NAME =",
})
