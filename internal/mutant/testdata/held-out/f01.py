class Solution(object):
    def solveNQueens(self, n):
        """
        :type n: int
        :rtype: List[List[str]]
        """
        def check(k, j):
            # can the kth queen go in column j?
            for i in range(k):
                if nums[i] == j or k - i == abs(nums[i] - j):
                    return False
            return True

        def dfs(depth, valuelist):
            if depth == n:
                ret.append(valuelist)
                return
            for i in range(n):
                if check(depth, i):
                    nums[depth] = i
                    s = '.' * n
                    dfs(depth + 1, valuelist + [s[:i] + 'Q' + s[i + 1:]])

        nums = [-1 for i in range(n)]
        ret = []
        dfs(0, [])
        return ret
