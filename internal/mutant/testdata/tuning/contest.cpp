#include<bits/stdc++.h>
#define ll long long
using namespace std;
int n;
int q[15];
bool ok(int x){
	for(int i=0;i<x;i++)
		if(q[i]==q[x]||abs(q[x]-q[i])==x-i) return false;
	return true;
}
void rec(int x,int &ans){
	if(x==n){
		ans++;
		return;
	}
	for(int i=0;i<n;i++){
		q[x]=i;
		if(ok(x)) rec(x+1,ans);
	}
}
int main(){
	ios::sync_with_stdio(false);
	cin>>n;
	int ans=0;
	rec(0,ans);
	cout<<ans<<"\n";
}
